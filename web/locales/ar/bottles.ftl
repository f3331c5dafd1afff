name = الزجاجة المسمومة
about = عشرة أشرطة اختبار تكشف زجاجة من بين ألف.
plan-headline = ثماني زجاجات وثلاثة أشرطة
plan-rule = إحدى الزجاجات من 0 إلى 7 مسمومة. يتغيّر لون الشريط إذا كانت عليه *أي* قطرة مسمومة. لديك *اختبار واحد*، بالأشرطة الثلاثة معًا.
how-to-plan = كل عمود زجاجة. اختر خانة لتضع قطرة من تلك الزجاجة على ذلك الشريط.
confused = *✕ ليس بعد.* خطتك لا تميّز الزجاجة *{ $first }* من الزجاجة *{ $second }*. { $strips ->
    [0] ليست أي منهما على أي شريط، ولا يمكن أن تترك إلا زجاجة واحدة.
   *[other] كلتاهما على الأشرطة نفسها تمامًا.
}
plan-works = *✓ نجحت الخطة!* لكل زجاجة تشكيلة أشرطة خاصة بها، فالنتيجة تدلّ دائمًا على زجاجة واحدة.
the-groups = خصّص لكل شريط *مجموعة* واحدة، كما في لوحة الشطرنج. عندئذ يكون مجموع قيم أشرطة الزجاجة هو رقمها.
which-bottle = أيها المسمومة من بين { count-bottles-gen }؟
is-poisoned = الزجاجة { $bottle } مسمومة
read-rule = الزجاجات مرقّمة من 0 إلى { $last }. وُضعت قطرة من كل زجاجة على الأشرطة التي *مجموع قيمها يساوي رقمها*. الأشرطة الداكنة هي التي تغيّر لونها.
an-easy-plan = خطط كثيرة تنجح. وقد اخترتُ خطة سهلة القراءة: كل شريط هو إحدى *مجموعات* لوحة الشطرنج.
strips-spell = { $groups ->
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
strip = الشريط { $name }
bottle-number = الزجاجة { $bottle }
strip-result = { $is-positive ->
    [yes] تغيّر لون الشريط { $group }.
   *[no] لم يتغيّر لون الشريط { $group }.
}
test = اختبار خطتي
poison-one = سمّم واحدة
poison-another = سمّم أخرى
try-with = جرّب { count-bottles-acc }
bottle = الزجاجة
bottles = الزجاجات
plan = الخطة
read = القراءة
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
