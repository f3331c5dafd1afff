name = تقليب السلاحف
mock = السلاحف الزائفة
about = اقلب السلاحف، واكتشف نيم المختبئة في الصف.
turning-rule = اقلب سلحفاة *واقفة* على ظهرها. ولك أن تقلب معها *سلحفاة واحدة* رقمها أصغر.
mock-rule = اقلب سلحفاة *واقفة* على ظهرها. ولك أن تقلب معها *سلحفاة أو اثنتين* بأرقام أصغر.
last-move-wins = يفوز من *لا يترك أي سلحفاة واقفة*.
who-can-win = { $is-mock ->
    [yes] السلاحف الزائفة: من يستطيع الفوز؟
   *[no] تقليب السلاحف: من يستطيع الفوز؟
}
verdict = { $nim-sum ->
    [0] [مجموع نيم](#nim-sum) للكومات *{ $nim-sum }*. أي نقلة تغيّره، فيستطيع اللاعب الآخر الفوز.
   *[other] [مجموع نيم](#nim-sum) للكومات *{ $nim-sum }*. للفوز، اجعله 0.
}
how-to-move = *اختر سلحفاة واقفة.*
example = مثال لنقلة
how-to-finish = { $has-room ->
    [yes] اضغط *اقلب*، أو اختر أولًا سلحفاة أخرى رقمها أصغر.
   *[no] الآن اضغط *اقلب*.
}
pick-a-larger = اختر الآن سلحفاة *واقفة* رقمها أكبر من { $turtle }.
flip = { $turtles ->
    [0] اقلب
   *[other] اقلب { $turtles }
}
flipped = { $player ->
    [first] قلب اللاعب الأول { named-turtles-gen }.
    [second] قلب اللاعب الثاني { named-turtles-gen }.
    [you] قلبتَ { named-turtles-gen }.
   *[computer] قلب الحاسوب { named-turtles-gen }.
}
none-picked = اختر سلحفاة واقفة أولًا.
too-many = تقلب النقلة { count-turtles-acc } على الأكثر. انقر سلحفاة مختارة مجددًا لتتركها.
not-standing = السلحفاة { $turtle } على ظهرها. يجب أن تكون صاحبة أكبر رقم تختاره واقفة.
show-turtles = السلاحف
show-piles = الكومات
working = خطوات الحل
to-win-flip = للفوز، اقلب
try-longer = جرّب { count-turtles-acc }
try-mock = جرّب السلاحف الزائفة
piles-are = { $is-mock ->
    [yes] كل سلحفاة واقفة تكافئ *كومة نيم* التي فوقها. اكتب الأحجام [بالنظام الثنائي](#binary). ما المشترك بينها؟
   *[no] السلحفاة 5 وهي واقفة تكافئ *كومة نيم* حجمها 5. اختر سلحفاة، وراقب الكومات.
}
like-taking-all = هذا مثل أخذ الكومة التي حجمها { $size } كلها.
like-taking = هذا مثل أخذ *{ $count }* من الكومة التي حجمها { $size }، ليبقى { $left }. { $cancels ->
    [yes] وكانت هناك أصلًا كومة حجمها { $left }، والكومتان المتساويتان *تلغي إحداهما الأخرى*.
   *[no] والسلحفاة التي تقف هي تلك الكومة الأصغر.
}
like-mock = هذا يغيّر مجموع نيم تمامًا كما يغيّره إنقاص الكومة التي حجمها { $size } إلى *{ $left }*.
numbered = السلحفاة { $turtle }
row = صف السلاحف
spoken = { $is-standing ->
    [yes] السلحفاة { $turtle }، واقفة
   *[no] السلحفاة { $turtle }، على ظهرها
}
with-pile = السلحفاة { $turtle }، واقفة، وتكافئ كومة حجمها { $value }
standing = { $turtles ->
    [0] لا توجد سلحفاة واقفة.
    [1] السلحفاة { $turtles } واقفة.
    [2] السلحفاتان { $turtles } واقفتان.
   *[other] السلاحف { $turtles } واقفة.
}
nim-sum-is = مجموع نيم *{ $nim-sum }*.
would-have-won = كان الفوز ممكنًا بقلب { named-turtles-gen }.
rules = القواعد
random-row = صف عشوائي طوله
type-row = أو اكتب الصف
typing-help = مثلًا 0010101، حيث 1 سلحفاة واقفة. حتى 32 سلحفاة.
read = تمت قراءة { count-turtles-acc }.
last-wins-only = حلّ السلاحف متاح فقط للّعبة التي يفوز فيها صاحب النقلة الأخيرة.
needs-turtles = الصف في هذه اللعبة يحتاج إلى { count-turtles-acc }.
hunt-name = الصفوف الخاسرة
hunt-headline = أوجد الصفوف الخاسرة، وعددها { $count }
none-standing = لا شيء
shelf = الواقفة: *{ $count }*
how-to-hunt = اصنع [صفًا خاسرًا](#losing-position) يخسر فيه من عليه الدور. مثلًا، *انقر السلاحف* { $turtles }.
the-game = هذه هي القواعد.
test-row = اختبر هذا الصف
found-so-far = وجدت *{ $count } من { $total }*
refuted = يفوز صاحب الدور بقلب *{ named-turtles-gen }*. أي نوع من الصفوف لا بد أن يبقى بعد ذلك؟
make-that-move = العب هذه النقلة
found = { $is-empty ->
    [yes] لا سلحفاة واقفة، إذن لا نقلة.
   *[no] لكل نقلة منه رد.
} وجدتَ *{ $count } من { $total }*.
far-apart = أي صفين يختلفان في *{ count-turtles-acc }* على الأقل. أين قد يفيدنا ذلك؟
all-hamming = { $is-mock ->
    [yes] من هذه الصفوف، وعددها { $total }، يجتاز { $count } كل فحوص [شفرة هامنغ الموسَّعة](#hamming-code). إنها كتل هذه الشفرة بالضبط.
   *[no] من هذه الصفوف، وعددها { $total }، يجتاز { $count } كل فحوص [شفرة هامنغ](#hamming-code). إنها كتل هذه الشفرة بالضبط.
}
check-as-block = افحص صفًا بوصفه كتلة هامنغ
named-turtles-gen = { $turtles ->
    [1] السلحفاة { $turtles }
    [2] السلحفاتين { $turtles }
   *[other] السلاحف { $turtles }
}
count-turtles-acc = { $count ->
    [zero] { $count } من السلاحف
    [one] سلحفاة واحدة
    [two] سلحفاتين
    [few] { $count } سلاحف
    [many] { $count } سلحفاة
   *[other] { $count } سلحفاة
}
