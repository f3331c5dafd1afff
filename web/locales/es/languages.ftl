menu = Idioma
machine-made = Un modelo de IA hizo las traducciones. Ningún hablante nativo las ha revisado.
no-language = No se pudo cargar el idioma { $language }, así que esta página está en inglés.
unknown = Parity Lab no tiene ningún idioma llamado { $language }.
not-changed = No se pudo cargar el idioma { $language }. Revisa la conexión e inténtalo de nuevo.
print-in = Imprimir en
for-everyone = Abrir en { $language } para todo el mundo
