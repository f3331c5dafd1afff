group-name = { $value }
odd = فردي
even = زوجي
undo = تراجع
redo = إعادة
print = طباعة
close = إغلاق
next = التالي
back = السابق
hint = تلميح
shuffle = خلط
set-up = إعداد
show-working = إظهار خطوات الحل
hide-working = إخفاء خطوات الحل
copied = تم النسخ.
not-copied = لم يسمح المتصفح بالنسخ. حدّد النص وانسخه.
show = إظهار
click-to = انقر من أجل
flip-coins = قلب عملة
hide-the-key = إخفاء المفتاح
board = اللوحة
board-size = { $count ->
    [zero] { $count } من المربعات
    [one] مربع واحد
    [two] مربعان
    [few] { $count } مربعات
    [many] { $count } مربعًا
   *[other] { $count } مربع
}
level = المستوى
warden-does = *الحارس* يرتّب العملات ويخفي مفتاحًا.
flipper-does = *المُقلِّب* يراه، ويقلب عملة واحدة بالضبط.
guesser-does = *المُخمِّن* يجده من العملات وحدها.
quoted = «{ $text }»
qr-code = رمز QR
too-long-for-qr = هذا الرابط أطول من أن يتسع له رمز QR. أرسل الرابط نفسه.
local-address = *هذا العنوان محلي في هذا الحاسوب،* فلن يُفتح على أجهزة الطلاب. استخدم نسخة من Parity Lab على موقع ويب، أو أعطهم نسخة الملف الواحد.
