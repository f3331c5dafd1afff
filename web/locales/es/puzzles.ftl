name = Acertijos
favourites = Empieza con un truco
groups = Señales secretas
errors = A la caza de errores
games = Nim disfrazado
suits = Desde { $age } años · { $minutes } min
show-answers = Ver las respuestas
hide-answers = Ocultar las respuestas
