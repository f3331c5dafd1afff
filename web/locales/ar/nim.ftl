name = نيم
took = { $player ->
    [first] أخذ اللاعب الأول { count-tokens-acc } من الكومة { $pile }.
    [second] أخذ اللاعب الثاني { count-tokens-acc } من الكومة { $pile }.
    [you] أخذتَ { count-tokens-acc } من الكومة { $pile }.
   *[computer] أخذ الحاسوب { count-tokens-acc } من الكومة { $pile }.
}
piles-are = الكومات: { $piles }.
who-can-win = نيم: من يستطيع أن يضمن الفوز؟
every-bundle = هل لكل حزمة نظيرة؟
took-the-last = { $player ->
    [first] أخذ اللاعب الأول القطعة الأخيرة.
    [second] أخذ اللاعب الثاني القطعة الأخيرة.
    [you] أنت أخذتَ القطعة الأخيرة.
   *[computer] أخذ الحاسوب القطعة الأخيرة.
}
invitation = لاعبان يتناوبان. أيهما أفضل: أن تبدأ أم أن تلعب ثانيًا؟
bundles-endgame = من يأخذ القطعة الأخيرة يخسر، وهناك كومة واحدة على الأكثر أكبر من 1. لم يعد قَرن الحزم يحقق الفوز: عُدّ القطع المنفردة.
about-bundles = كومة من 7 قطع تعطي [حزمًا](#bundle) من 4 و2 و1. اقرن كل حزمة بحزمة تساويها في كومة أخرى.
from-a-board = الصورة في المربع 5 تصير كومة من 5. تقول اللوحة *{ $number }*، و[مجموع نيم](#nim-sum) *{ $nim-sum }*: إنه الجدول نفسه.
over = لم تبقَ أي قطعة.
unbalanced = { $groups ->
    [1] العمود { $groups } فردي، [فمجموع نيم](#nim-sum) *{ $nim-sum }*.
    [2] العمودان { $groups } فرديان، [فمجموع نيم](#nim-sum) *{ $nim-sum }*.
   *[other] الأعمدة { $groups } فردية، [فمجموع نيم](#nim-sum) *{ $nim-sum }*.
} للفوز، اجعل كل الأعمدة زوجية.
balanced = كل الأعمدة زوجية، [فمجموع نيم](#nim-sum) *0*. أي نقلة تجعل أحد الأعمدة فرديًا، فيستطيع اللاعب الآخر الفوز.
mirror-wins = [مجموع نيم](#nim-sum) لكومتين متساويتين *0*. يفوز اللاعب الآخر *بالتقليد*: يكرر كل نقلة في الكومة الأخرى.
mirror-loses = [مجموع نيم](#nim-sum) لكومتين متساويتين *0*. يفوز اللاعب الآخر *بالتقليد*، ويستمر فيه إلى أن تقلّ كومة عن 2.
last-big-pile = كومة واحدة فقط أكبر من 1، ومن يأخذ القطعة الأخيرة يخسر. لا تسعَ إلى [مجموع نيم](#nim-sum) 0: اترك عددًا *فرديًا* من القطع المنفردة.
odd-singles = [مجموع نيم](#nim-sum) { $nim-sum }، لكنه مضلِّل هنا. لم تبقَ إلا قطع منفردة، وعددها { $count } *فردي*، فيأخذ صاحب الدور القطعة الأخيرة ويخسر.
even-singles = [مجموع نيم](#nim-sum) { $nim-sum }، لكنه مضلِّل هنا. لم تبقَ إلا قطع منفردة، وعددها { $count } *زوجي*، فيأخذ اللاعب الآخر القطعة الأخيرة ويخسر.
how-to-move = *اختر قطعًا* من كومة واحدة. ثم اضغط «خذ».
or-type = أو اكتب
take = خذ
no-count = اختر بعض القطع أولًا، أو اكتب عدد ما ستأخذه.
not-whole = خذ عددًا صحيحًا من القطع.
empty-pile = الكومة { $pile } فارغة.
bundled = الكومة { $pile }: { "\u2066" }{ $size } = *{ $bundles }*{ "\u2069" }
pick-a-winner = اختر *نقلة رابحة*:
show-tokens = القطع
show-bundles = الحزم
why = لماذا هذه النقلة؟
try-piles = جرّب الكومات { $piles }
try-last-loses = جرّبها حين يخسر آخذ الأخيرة
last-token = آخذ الأخيرة
token-wins = يفوز
token-loses = يخسر
type-piles = أو اكتب الكومات
typing-help = مثلًا { "\u2066" }3, 5, 7{ "\u2069" }. حتى 16 كومة، في كل منها حتى 1,023 قطعة.
random = عشوائي
add-pile = إضافة كومة
remove-pile = حذف كومة
one-more = زيادة قطعة في الكومة { $pile }
one-less = إنقاص قطعة من الكومة { $pile }
read = تمت قراءة { count-piles-gen }: { $piles }.
better-move = { $count } من { $pile }
would-have-won = كان الفوز ممكنًا بأخذ { $moves }.
standing = { $piles } · مجموع نيم *{ $nim-sum }*
leave = اترك
highest-column = أعلى عمود فردي هو العمود *{ $group }*.
pile-with-one = يظهر الرقم 1 في العمود الفردي مرة على الأقل. و*الكومة { $pile }* لها 1 فيه.
flip-digits = بدّل رقم الكومة { $pile } في كل عمود فردي: { "\u2066" }{ $size } XOR { $nim-sum } = *{ $left }*{ "\u2069" }. الآن كل الأعمدة زوجية.
it-shrinks = رقمها في العمود { $group } تحوّل من 1 إلى 0، ومجموع قيم الأعمدة الأدنى أقل من { $value }. إذن الكومة تصغر: *خذ { $count }*.
any-move-upsets = كل الأعمدة زوجية. النقلة تغيّر كومة واحدة، فيصبح عمود واحد على الأقل فرديًا.
for-example = مثلًا، إنقاص الكومة { $pile } من { $size } إلى { $left } يُفسد { groups-named-columns-gen }. أشر إلى أي قطعة لتجرّب نقلة أخرى.
reply-with-singles = تبقى عندئذ كومة واحدة فقط أكبر من 1، فيترك اللاعب الآخر عددًا فرديًا من القطع المنفردة.
reply-by-balancing = عندئذ يستطيع اللاعب الآخر أن يعيد كل الأعمدة زوجية.
reply-mirrors = مع كومتين متساويتين يكون هذا الرد هو *التقليد*: أخذ العدد نفسه من الكومة الأخرى.
reply-mirrors-until = مع كومتين متساويتين يكون هذا الرد هو *التقليد*. وحين تقلّ كومة عن 2، يترك قطعة واحدة بدلًا من ذلك.
singles-go-singly = حين لا تبقى إلا قطع منفردة، تأخذ كل نقلة قطعة واحدة بالضبط.
odd-singles-lose = فمن يجد أمامه عددًا *فرديًا* منها يأخذ القطعة الأخيرة، ويخسر.
leave-singles = *خذ { $count } من { $pile }* لتترك { left-singles-acc }.
no-escape = أمام صاحب الدور { count-singles-nom }، ولا مهرب له.
count-tokens-acc = { $count ->
    [zero] { $count } من القطع
    [one] قطعة واحدة
    [two] قطعتين
    [few] { $count } قطع
    [many] { $count } قطعة
   *[other] { $count } قطعة
}
count-piles-gen = { $count ->
    [zero] { $count } من الكومات
    [one] كومة واحدة
    [two] كومتين
    [few] { $count } كومات
    [many] { $count } كومة
   *[other] { $count } كومة
}
groups-named-columns-gen = { $groups ->
    [1] العمود { $groups }
    [2] العمودين { $groups }
   *[other] الأعمدة { $groups }
}
left-singles-acc = { $left ->
    [zero] { $left } من القطع المنفردة
    [one] قطعة منفردة واحدة
    [two] قطعتين منفردتين
    [few] { $left } قطع منفردة
    [many] { $left } قطعة منفردة
   *[other] { $left } قطعة منفردة
}
count-singles-nom = { $count ->
    [zero] { $count } من القطع المنفردة
    [one] قطعة منفردة واحدة
    [two] قطعتان منفردتان
    [few] { $count } قطع منفردة
    [many] { $count } قطعة منفردة
   *[other] { $count } قطعة منفردة
}
