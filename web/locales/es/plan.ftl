topics = *Temas:* { $topics }.
