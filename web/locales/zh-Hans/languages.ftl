menu = 语言
machine-made = 译文由 AI 模型生成，未经母语者审校。
no-language = 无法加载所选语言（{ $language }），本页改用英语显示。
unknown = Parity Lab 没有名为{ $language }的语言。
not-changed = 无法加载所选语言（{ $language }）。请检查网络后重试。
print-in = 打印语言
for-everyone = 让所有人都用{ $language }打开
