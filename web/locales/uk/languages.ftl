menu = Мова
machine-made = Переклади зробила модель ШІ. Носії мови їх не перевіряли.
no-language = Не вдалося завантажити мову { $language }, тому ця сторінка — англійською.
unknown = У Parity Lab немає мови { $language }.
not-changed = Не вдалося завантажити мову: { $language }. Перевір мережу й спробуй ще раз.
print-in = Мова друку
for-everyone = Відкривати всім цією мовою: { $language }
