summary = { count-questions-nom } في المستوى { $level } (رقم { $seed })
topics = الموضوعات
questions = الأسئلة
new-questions = أسئلة جديدة
levels = مربعات المستويات من 0 إلى 3: 4 و8 و16 و64.
left-out = { $topics ->
    [1] الأسئلة أقل من الموضوعات، لذا استُبعد موضوع { $topics }.
    [2] الأسئلة أقل من الموضوعات، لذا استُبعد موضوعا { $topics }.
   *[other] الأسئلة أقل من الموضوعات، لذا استُبعدت موضوعات { $topics }.
}
ask-enough = اطرح { count-questions-acc }
count-questions-nom = { $count ->
    [zero] { $count } من الأسئلة
    [one] سؤال واحد
    [two] سؤالان
    [few] { $count } أسئلة
    [many] { $count } سؤالًا
   *[other] { $count } سؤال
}
count-questions-acc = { $count ->
    [zero] { $count } من الأسئلة
    [one] سؤالًا واحدًا
    [two] سؤالين
    [few] { $count } أسئلة
    [many] { $count } سؤالًا
   *[other] { $count } سؤال
}
headline = الواجبات وأوراق العمل
on-devices = على الأجهزة
on-paper = على الورق
for-lesson = لدرس «{ $title }»
own-positions = أوضاعك
own-lettered = أسئلتك ذات الخيارات
