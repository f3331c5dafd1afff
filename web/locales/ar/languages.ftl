menu = اللغة
machine-made = أعدّ الترجمات نموذج ذكاء اصطناعي، ولم يراجعها أحد من أهل اللغة.
no-language = تعذّر تحميل اللغة { $language }، لذا تظهر هذه الصفحة بالإنجليزية.
unknown = ليس في Parity Lab لغة اسمها { $language }.
not-changed = تعذّر تحميل { $language }. تحقّق من الشبكة، ثم حاول مجددًا.
print-in = لغة الطباعة
for-everyone = فتحه للجميع باللغة { $language }
