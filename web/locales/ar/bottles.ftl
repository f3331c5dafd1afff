name = الزجاجة المسمومة
about = عشرة أشرطة اختبار تكشف زجاجة من بين ألف.
plan-headline = هل تكشف 3 أشرطة الزجاجة المسمومة؟
plan-rule = زجاجة واحدة مسمومة. قطرة منها تجعل الشريط داكنًا. لديك *اختبار واحد* فقط.
how-to-plan = *انقر على قطرة* لتقطر من زجاجتها على شريطها. اجعل لكل زجاجة نمطًا خاصًا.
confused = *✕ ليس بعد.* أهي الزجاجة *{ $first }* أم *{ $second }*؟ { $strips ->
    [0] لا تغيّر أي منهما أي شريط.
   *[other] كلتاهما تغيّر الأشرطة نفسها.
}
plan-works = *✓ نجحت الخطة!* لا تغيّر زجاجتان الأشرطة نفسها. انقر على زجاجة لترى.
tried = لنفترض أن الزجاجة *{ $bottle }* مسمومة. { $strips ->
    [0] ليست على أي شريط، فلا يتغيّر شيء.
   *[other] يصير كل شريط عليه قطرتها داكنًا.
}
the-groups = تقطر الزجاجة { $bottle } على { $sum }. مجموع أشرطة كل زجاجة هو رقمها، كما في [النظام الثنائي](#binary).
which-bottle = أيها المسمومة من بين { count-bottles-gen }؟
is-poisoned = الزجاجة { $bottle } مسمومة
read-rule = تقطر الزجاجة { $bottle } على { groups-named-strips-gen }. كل زجاجة تقطر على الأشرطة التي *مجموعها يساوي رقمها*.
ask-few = السم يجعل الشريط داكنًا. *انقر على الزجاجة* التي تقطر على الأشرطة الداكنة كلها دون غيرها.
ask-many = السم يجعل الشريط داكنًا. الزجاجات مرقّمة من 0 إلى { $last }. أيها فعلت هذا؟
strips-say = { $groups ->
    [0] لم يتغيّر أي شريط، والزجاجة { $sum } وحدها ليست على أي شريط.
   *[other] تغيّر لون { groups-named-strips-gen }، فرقم الزجاجة هو { $sum }.
}
would-change = { $groups ->
    [0] لو كانت الزجاجة { $bottle } لما تغيّر أي شريط.
   *[other] لو كانت الزجاجة { $bottle } لتغيّر لون { groups-named-strips-gen }.
}
add-them = اجمع قيم الأشرطة الداكنة.
not-a-bottle = { $found } ليس رقم زجاجة. اكتب عددًا صحيحًا من 0 إلى { $last }.
strips-needed = الأشرطة اللازمة
why-so-many = كل شريط يضاعف عدد النتائج الممكنة، فباستخدام { strips-gen } نحصل على { patterns-results-gen }. ولو نقص شريط واحد لما أمكن التمييز بين { count-bottles-gen }.
bottle-number = الزجاجة { $bottle }
drop = قطرة من الزجاجة { $bottle } على الشريط { $name }
strip-result = { $is-positive ->
    [yes] صار الشريط { $name } داكنًا.
   *[no] لم يتغيّر الشريط { $name }.
}
test = اختبار خطتي
poison-one = جرّب خطتنا الآن
poison-another = سمّم أخرى
try-with = جرّب { count-bottles-acc }
bottle = الزجاجة
or-type = أو اكتب رقمها
bottles = الزجاجات
part = الجزء
plan = ضع خطة
read = اقرأ الأشرطة
count-bottles-gen = { $count ->
    [zero] { $count } من الزجاجات
    [one] زجاجة واحدة
    [two] زجاجتين
    [few] { $count } زجاجات
    [many] { $count } زجاجة
   *[other] { $count } زجاجة
}
groups-named-strips-gen = { $groups ->
    [1] الشريط { $groups }
    [2] الشريطين { $groups }
   *[other] الأشرطة { $groups }
}
strips-gen = { $strips ->
    [zero] { $strips } من الأشرطة
    [one] شريط واحد
    [two] شريطين
    [few] { $strips } أشرطة
    [many] { $strips } شريطًا
   *[other] { $strips } شريط
}
patterns-results-gen = { $patterns ->
    [zero] { $patterns } من النتائج
    [one] نتيجة واحدة
    [two] نتيجتين
    [few] { $patterns } نتائج
    [many] { $patterns } نتيجة
   *[other] { $patterns } نتيجة
}
count-bottles-acc = { $count ->
    [zero] { $count } من الزجاجات
    [one] زجاجة واحدة
    [two] زجاجتين
    [few] { $count } زجاجات
    [many] { $count } زجاجة
   *[other] { $count } زجاجة
}
