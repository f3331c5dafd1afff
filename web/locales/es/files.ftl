refused = No se abrió { $file }. { $cause }
zip = Es un archivo zip: descomprímelo primero. Si es de Word o Excel, guárdalo como texto sin formato o CSV.
too-large = Es demasiado grande.
not-utf8 = El archivo debe ser texto UTF-8. Guárdalo de nuevo y elige la codificación UTF-8.
unreadable = No se puede leer. Si es una carpeta, elige los archivos que contiene.
