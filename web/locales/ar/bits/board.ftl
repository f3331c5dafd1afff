xor-the-heads = طبّق XOR على المربعات التي تُظهر 1، واحدًا واحدًا
choose-a-group = كل [مجموعة تكافؤ](#group) نصف اللوحة. اختر واحدة من الجدول لتعدّ الواحدات فيها.
xor-nothing = لا توجد واحدات، فيبقى الناتج *0*. وهذا هو عدد اللوحة.
xor-start = ابدأ من 0، وطبّق [XOR](#xor) مع رقم كل مربع يُظهر 1.
xor-last = آخر 1 يقع في المربع { $square }: { "\u2066" }{ $before } XOR { $square } = *{ $total }*{ "\u2069" }. والمجموعات تعطي العدد نفسه.
xor-step = الخطوة { $done } من { $heads }: المربع { $square } يُظهر 1. يصبح الناتج { "\u2066" }{ $before } XOR { $square } = *{ $total }*{ "\u2069" }.
counted-heads = { $heads ->
    [zero] { $heads } من الواحدات
    [one] عملة واحدة تُظهر 1
    [two] عملتان تُظهران 1
    [few] { $heads } عملات تُظهر 1
    [many] { $heads } عملة تُظهر 1
   *[other] { $heads } عملة تُظهر 1
}
turned = { $is-heads ->
    [yes] المربع { $square } يُظهر الآن 1.
   *[no] المربع { $square } يُظهر الآن 0.
}
filled = { $is-heads ->
    [yes] كل العملات تُظهر 1.
   *[no] كل العملات تُظهر 0.
}
typing-help = اكتب 1 أو 0 لكل عملة. ابدأ بالمربع 0، ثم تابع صفًا صفًا. ويمكن لصق خلايا من جدول بيانات.
symbol-is-heads = { $symbol } يعني 1
by-xor = XOR للواحدات
next-head = الواحد التالي
all-heads = الكل واحدات
to-nim = فتح الواحدات كوماتٍ في نيم
this-head = هذا المربع
