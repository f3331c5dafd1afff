open = نافذة المعلم
open-projector = نافذة العرض
blocked = حظر المتصفح النافذة. اسمح بالنوافذ المنبثقة لهذا الموقع، ثم حاول مجددًا.
for-the-teacher = الإجابة وبقية الملاحظات
next-reveal = الضغطة التالية تُظهر:
next-answer = الضغطة التالية تُظهر الإجابة للطلاب.
next-step = الضغطة التالية تنتقل إلى *{ $title }*:
clock = الوقت المنقضي
planned = بحسب الخطة: { minutes-nom } حتى نهاية هذه الخطوة
restart-clock = تصفير المؤقت
minutes-nom = { $minutes ->
    [zero] { $minutes } من الدقائق
    [one] دقيقة واحدة
    [two] دقيقتان
    [few] { $minutes } دقائق
    [many] { $minutes } دقيقة
   *[other] { $minutes } دقيقة
}
