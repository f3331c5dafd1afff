name = درّس
headline = درّسه غدًا
lead = Each lesson has slides, a pack to print and homework that marks itself. Pupils need no devices or accounts.
carry-on = تابع من الخطوة { $number }: { $title }
lesson = { $number }. { $title }
ages-and-time = { $periods ->
    [1] Ages { $youngest } to { $oldest } · { $minutes } min
   *[other] Ages { $youngest } to { $oldest } · { $periods } × { $minutes } min
}
present = اعرض
plan = الخطة
copy = نسخة أعدّلها
homework = عيّن واجبًا
    .about = على الأجهزة أو على الورق
marking = صحّحه
    .about = الدرجات والأخطاء
own = دروسك
    .about = ابدأ من أي لوحة
kit = أدوات بلا حاسوب
    .about = لوحات لعملات حقيقية
sharing = المشاركة أو التضمين
    .about = جهّز أي شاشة واضغط *مشاركة*. ستحصل على رابط، ورمز QR، ومقطع برمجي يضمّن ذلك الوضع في منصتك التعليمية.
offline = دون شبكة
    .about = بعد زيارة واحدة يعمل Parity Lab دون اتصال، ويمكن لمتصفحك تثبيته. وتعمل نسخة الملف الواحد من ذاكرة USB.
    .download = تنزيل نسخة الملف الواحد
present-part = Present { $number }
pack = Print the pack
