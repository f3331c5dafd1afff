counted-heads = { $heads ->
    [zero] { $heads } من الواحدات
    [one] عملة واحدة تُظهر 1
    [two] عملتان تُظهران 1
    [few] { $heads } عملات تُظهر 1
    [many] { $heads } عملة تُظهر 1
   *[other] { $heads } عملة تُظهر 1
}
lit-heads-heads-nom = { $lit-heads ->
    [zero] { $lit-heads } من الواحدات
    [one] عملة واحدة تُظهر 1
    [two] عملتان تُظهران 1
    [few] { $lit-heads } عملات تُظهر 1
    [many] { $lit-heads } عملة تُظهر 1
   *[other] { $lit-heads } عملة تُظهر 1
}
step-starter =
    .ask = عدّوا الواحدات معًا. ثم يرفع كل طالب حرفًا.
step-four =
    .part-1 =
        تُرقَّم المربعات *من 0*. تعدّ الشفرة الواحدات في *[مجموعات تكافؤ](#group)* تحدّدها الأشرطة. التكافؤ يعني فرديًا أو زوجيًا.
        { lit }
    .ask = أشر إلى كل شريط، وعُدّ الواحدات في صفه أو عموده.
step-read =
    .mistake = الإجابة بعدد الواحدات.
step-build =
    .expect = تصلح لوحات كثيرة. منها لوحة لا يظهر فيها 1 إلا في المربع { $key }.
