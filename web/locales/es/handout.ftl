long-link = Este enlace es demasiado largo para un código QR que se escanee bien, y el correo podría cortarlo. Publícalo en tu plataforma educativa o reparte el archivo para el alumnado. Se abre en el navegador de un ordenador y solo muestra la tarea.
download = Descargar el archivo para el alumnado
not-downloaded = No se pudo crear el archivo. La red no funciona o lo está bloqueando. Inténtalo de nuevo cuando tengas conexión.
not-kept = *Este dispositivo no está guardando esta tarea.* Conserva el enlace si quieres volver a repartirla. Sus códigos se pueden corregir igualmente.
own-not-kept = *Este dispositivo no está guardando esta tarea.* Conserva el enlace de *Corregir los códigos*: lo necesitarás para corregirlos.
local = Este enlace solo se abre en este equipo
