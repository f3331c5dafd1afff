name = درّس
headline = درّسه غدًا
lead = لكل درس شرائح ومطبوعات وواجب يصحّح نفسه. لا يحتاج الطلاب إلى أجهزة في الصف.
carry-on = تابع من الخطوة { $number }: { $title }
lesson = { $number }. { $title }
ages-and-time = { $periods ->
    [1] الأعمار من { $youngest } إلى { $oldest } · { $minutes } د
   *[other] الأعمار من { $youngest } إلى { $oldest } · { "\u2066" }{ $periods } × { $minutes }{ "\u2069" } د
}
present = اعرض
plan = الخطة
copy = نسخة أعدّلها
your-homework = واجباتك
handed-in = عدد من سلّموا: { $count }
handed-in-of = سلّم { $count } من { $class }
handed-in-waiting = { handed-in-of }، *وأسماء للمراجعة: { $waiting }*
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
present-part = اعرض { $number }
in-period = { $name } (الحصة { $number })
in-meeting = { $name } (اللقاء { $number })
pack = اطبع المطبوعات
