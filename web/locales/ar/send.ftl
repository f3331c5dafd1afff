name = أرسل رسالة
about = سباق بين الشفرات الأربع عبر خط مشوَّش.
headline = أي شفرة توصلها سليمة؟
sentence = تعبر الرسالة نفسها خمسة خطوط مشوَّشة. وكل شفرة تضيف [بتات](#bit) لحمايتها.
a-picture = رسمة
use-a-picture = استخدم رسمة
draw = المس لترسم
your-word = كلمتك
type-a-word = اكتب كلمة
or-a-word = أو اكتب كلمة
does-not-fit = { $bytes ->
    [0] اكتب شيئًا لترسله.
   *[other] عدد البايتات { $bytes }، وأقصى ما يمكن إرساله { $limit }. اختصر النص.
}
clear = امسح الرسمة
chance = يقلب التشويش نحو *{ $noise }* من كل 100 بت
send = أرسلها
send-many = أرسلها 1,000 مرة
bare = بلا شفرة
parity-bit = بت التكافؤ
block = كتلة التكافؤ
voting = التصويت
hamming = شفرة هامنغ
bits-sent = { $bits ->
    [zero] { $bits } بت
    [one] بت واحد
    [two] بتان
    [few] { $bits } بتات
    [many] { $bits } بتًا
   *[other] { $bits } بت
}
bits-flipped = المقلوبة: { $bits }
safe = ✓ وصلت سليمة
noticed = ! خطأ مكشوف
missed = ✕ خطأ فائت
predict = بأي خط تثق؟ خمّن، ثم أرسلها إليّ.
no-noise = بلا تشويش، تصل الرسالة سليمة دائمًا. زِد التشويش.
arrived-under = { $codes ->
    [0] لم تصل سليمة بأي طريقة هذه المرة. جرّب خطًا أقل تشويشًا.
   *[other] وصلت سليمة في هذه الحالات: *{ $codes }*. أكان ذلك حظًا؟ أرسلها 1,000 مرة لتعرف.
}
up-axis = مرات وصولها سليمة، من 1,000
arrived-safely = وصلت سليمة: *{ $safe }* من { $trials }.
across-axis = التشويش: القلبات في كل 100 بت
expected = المتوقع: { $safe }
about-plot = بت التكافؤ ينبّهني، لكنه لا يصلح. زِد التشويش: أي شفرة تصمد أطول؟
