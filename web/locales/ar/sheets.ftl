name = أوراق عمل
variants = النماذج
show-variant = عرض النموذج
pages = الصفحات
more-options = خيارات أخرى
sheet-and-key = ورقة واحدة وإجاباتها
one-sheet = ورقة واحدة
every-sheet = كل الأوراق
every-key = كل الإجابات
everything = كل الأوراق، ثم كل الإجابات
counted-pages = { $pages ->
    [zero] { $pages } من الصفحات
    [one] صفحة واحدة
    [two] صفحتان
    [few] { $pages } صفحات
    [many] { $pages } صفحة
   *[other] { $pages } صفحة
}
question-pages = الأسئلة: *{ counted-pages }*
answer-pages = الإجابات: *{ counted-pages }*
print-help = تُطبع على ورق A4 أو Letter، بالأبيض والأسود. رمز QR على ورقة الطالب يفتح تلك الورقة وحدها، دون الإجابات.
rule = قاعدة نيم
last-wins = آخذ الأخيرة يفوز
last-loses = آخذ الأخيرة يخسر
both-rules = مزيج من القاعدتين
text = حجم الخط
normal = عادي
large = كبير
no-code = هذا الدرس أطول من أن يتسع له رمز QR، فليس على ورقته رمز.
pupils-title = ورقة عمل
invitation = امسح الرمز لفتح ورقة العمل
    .opens = يفتح الورقة وحدها، دون الإجابات. ولمعلم آخر، انسخ عنوان الصفحة.
damaged = رابط ورقة العمل هذا تالف
    .advice = قد يعطيك ورقة أخرى. حاول نسخ الرابط كاملًا، أو اطلبه من جديد.
make-new = إنشاء ورقة عمل جديدة
sheet-title = مجموعات التكافؤ: النموذج { $variant }
nim-title = نيم: النموذج { $variant }
key-title = الإجابات: النموذج { $variant }
own-key-title = الإجابات: { $title }
example = *مثال محلول*
open-task = هذه مهمة مفتوحة، فستختلف الإجابات.
row-heads = الصور
row-odd = 1 للفردي
row-board = اللوحة
row-key = المفتاح
row-flip = القَلبة
page-number = الصفحة { $page } من { $pages }
pupils-name = الاسم
reminder = نعدّ الصور (ص) فقط. مجموعة التكافؤ 2 هي كل صف أو عمود يحمل العدد 2. اكتب 1 للمجموعة الفردية و0 للزوجية.
ask-binary = اكتب العدد { $number } بالنظام الثنائي.
given-binary = اختر بطاقات مجموعها يساويه. اكتب 1 تحت كل بطاقة تستخدمها، و0 تحت البقية.
pile = { $pile }: *{ $size }*
board-described = { squares-nom }. الصور في: { $heads }
kit = أدوات بلا حاسوب
kit-lead = *الحيلتان بلا شاشات.* اطبع هذه الصفحات لكل زميلين، وأحضر عملات ومقصًا وغراء.
kit-help = ضع عملة في كل مربع. عُدّ الصور في كل مجموعة تكافؤ. إن كانت المجموعتان 4 و1 فرديتين، فإن { "\u2066" }4 + 1 = 5{ "\u2069" }، فتقول اللوحة 5.
kit-board = لوحة من { squares-gen }
kit-masks = مجموعات التكافؤ للوحة من { squares-gen }
mask = المجموعة { $group }
kit-cards = 36 بطاقة لحيلة البطاقات
cards-make = قُصّ الأشرطة الأربعة. اطوِ كلًّا منها على خطه المتقطع، والوجه الداكن إلى الخارج، وألصقه. ثم قُصّه إلى تسع بطاقات.
cards-lay = اطلب من صديق أن يرتّب 5 صفوف في كل منها 5 بطاقات، على أي وجه يشاء.
cards-add = أضف عمودًا ثم صفًا، بحيث يكون في كل صف وكل عمود عدد *زوجي* من البطاقات الداكنة.
cards-find = أدر وجهك بينما يقلب صديقك بطاقة واحدة. ستجدها عند تقاطع *الصف الفردي* مع *العمود الفردي*.
cards-described = أربعة أشرطة في كل منها تسع بطاقات، لكل بطاقة نصف داكن ونصف فاتح
squares-nom = { $squares ->
    [zero] { $squares } من المربعات
    [one] مربع واحد
    [two] مربعان
    [few] { $squares } مربعات
    [many] { $squares } مربعًا
   *[other] { $squares } مربع
}
squares-gen = { $squares ->
    [zero] { $squares } من المربعات
    [one] مربع واحد
    [two] مربعين
    [few] { $squares } مربعات
    [many] { $squares } مربعًا
   *[other] { $squares } مربع
}
