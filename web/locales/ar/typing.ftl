use-this = استخدم هذا
copy = نسخ
draft-kept = كتبتَ هذا سابقًا، ولم تستخدمه بعد. للتخلص منه، أفرغ الحقل وأغلقه.
skipped = { $titles ->
    [1] تم تخطي { $titles } باعتباره عنوانًا.
    [2] تم تخطي { $titles } باعتبارهما عنوانين.
   *[other] تم تخطي { $titles } باعتبارها عناوين.
}
more-lines = { $count ->
    [zero] { $count } من الأسطر الأخرى
    [one] سطر آخر
    [two] سطرين آخرين
    [few] { $count } أسطر أخرى
    [many] { $count } سطرًا آخر
   *[other] { $count } سطر آخر
}
too-long = هذا النص طويل جدًا. الحد الأقصى { limit-letters-nom }.
no-coins = لم تُدخل شيئًا. اكتب ص للصورة، ك للكتابة.
not-a-coin = { $found } في الصف { $row }، الموضع { $place }، ليس عملة. استخدم «ص» و«ك»، أو 1 و0.
mixed-coins = { $found } في الصف { $row }، الموضع { $place }، مكتوب بطريقة تختلف عن العملات قبله. استخدم «ص» و«ك» فقط، أو 1 و0 فقط، دون أرقام للصفوف أو الأعمدة.
empty-square = الصف { $row } فيه خلية فارغة في الموضع { $place }. كل مربع يحتاج إلى عملة، حتى لو كانت كتابة.
counted-coins = { $count ->
    [zero] { $count } من العملات
    [one] عملة واحدة
    [two] عملتان
    [few] { $count } عملات
    [many] { $count } عملة
   *[other] { $count } عملة
}
short-row = الصف { $row } قصير: فيه { counted-coins } بدل { $expected }.
long-row = الصف { $row } طويل: فيه { counted-coins } بدل { $expected }.
one-coin-or-two = هل { $found } عملة واحدة أم عملتان؟ اكتب العملات بالحرفين «ص» و«ك».
which-is-heads = أي الرمزين يعني الصورة، { $first } أم { $second }؟
between-sizes = لديك { counted-coins }. وأقرب حجمين هما { $below } و{ $above }.
too-many-coins = لديك { counted-coins }. وأكبر حجم هو { $below }.
too-few-coins = لديك { counted-coins }. وأصغر حجم هو { $above }.
counted-bits = { $count ->
    [zero] { $count } من البتات
    [one] بت واحد
    [two] بتان
    [few] { $count } بتات
    [many] { $count } بتًا
   *[other] { $count } بت
}
read-bits = تمت قراءة { count-bits-gen }.
no-bits = لم تُدخل شيئًا. اكتب البتات بالرقمين 0 و1.
only-bits = اكتب البتات بالرقمين 0 و1، بمسافات بينها أو بلا فواصل.
not-a-bit = { $found } في الصف { $row }، الموضع { $place }، ليس بتًا. استخدم 0 و1.
empty-bit = الصف { $row } فيه خلية فارغة في الموضع { $place }. كل خلية تحتاج إلى 0 أو 1.
uneven-bits = الصف { $row } فيه { counted-bits } بدل { $expected }.
not-so-many-bits = لديك { counted-bits } بدل { $expected }.
bits-between = لديك { counted-bits }. ويجب أن يكون العدد من { $lowest } إلى { $highest }.
several-rows = عدد الصفوف المسمّاة هنا { $rows }. أبقِ الصف الذي تريده فقط.
not-in-threes = لديك { counted-bits }، وهذا لا ينقسم إلى ثلاثيات كاملة.
other-numbering = ترقيمك يختلف عن ترقيمي. لديك { counted-bits }، لذلك أصغر موضع هو { $lowest }.
not-a-block = مع بتات التكافؤ، تكون أبعاد هذه الكتلة { "\u2066" }{ $rows } × { $columns }{ "\u2069" }. ويجب أن يكون عدد صفوفها من 2 إلى 16، وعدد أعمدتها من 2 إلى 16.
no-piles = لم تُدخل شيئًا. اكتب أحجام الكومات، مثل { "\u2066" }3, 5, 7{ "\u2069" }.
not-a-pile = { $found } ليس حجم كومة. استخدم أرقامًا فقط، مثل { "\u2066" }3, 5, 7{ "\u2069" }.
not-whole = { $found } ليس عددًا صحيحًا.
negative = لا يمكن أن يكون حجم الكومة سالبًا: { $found }.
thousands = هل هذه كومة واحدة حجمها { $found }، أم كومتان؟ اكتب الكومة الواحدة بلا فواصل بين أرقامها، ولا تبدأ أي كومة بصفر.
one-pile-or-two = هل { $found } كومة واحدة أم كومتان؟ اكتب أعدادًا صحيحة بينها مسافات.
empty-pile = الكومة { $place } خلية فارغة. اكتب 0 للكومة الفارغة.
which-column = في هذا الجدول عدة صفوف وعدة أعمدة من الأعداد. أبقِ فقط الصف أو العمود الذي فيه أحجام الأكوام.
odd-label = هل { $found } كومة؟ اسمها لا يشبه بقية الأسماء. احذفها، أو احذف كل الأسماء.
pile-too-large = { $found } كبير جدًا. أكبر كومة مسموح بها { $limit }.
too-many-piles = عدد الكومات { $count }. والحد الأقصى { $limit }.
no-tokens = لا توجد قطع. يجب أن تكون في إحدى الكومات قطعة على الأقل.
bad-link = لم يُفتح هذا الرابط: لا يمكن أن تكون قيمة { $name } هي { $found }.
damaged-link = لم يُفتح هذا الرابط: إنه مبتور أو معدَّل.
not-from-link = ما تراه أدناه ليس من الرابط.
not-one-of = يجب أن تكون القيمة { $values }.
not-between = يجب أن تكون القيمة عددًا صحيحًا من { $lowest } إلى { $highest }.
not-a-group = يجب أن تكون القيمة من قوى العدد 2، وأقل من عدد المربعات.
not-meanings = يجب أن تحدّد القيمة لكل لوحة مربعًا، أو x.
newer-version = أُنشئ الرابط بإصدار أحدث من Parity Lab. أعد تحميل الصفحة وأنت متصل بالشبكة.
not-in-first-version = في الرابط أيضًا { "\u2066" }v=1{ "\u2069" }، وليس في ذلك الإصدار إلا الموضوعات الثمانية الأولى والمستويات من 1 إلى 3. غيّره إلى { "\u2066" }v=2{ "\u2069" }.
repeated = ورد ذلك في الرابط مرتين، بقيمتين مختلفتين.
contradiction = هذه القيمة لا توافق بقية الرابط.
bad-move = النقلة { $turn } غير مسموح بها. A1 تعني قطعة واحدة من الكومة الأولى.
limit-letters-nom = { $limit ->
    [zero] { $limit } من الأحرف
    [one] حرف واحد
    [two] حرفان
    [few] { $limit } أحرف
    [many] { $limit } حرفًا
   *[other] { $limit } حرف
}
count-bits-gen = { $count ->
    [zero] { $count } من البتات
    [one] بت واحد
    [two] بتين
    [few] { $count } بتات
    [many] { $count } بتًا
   *[other] { $count } بت
}
