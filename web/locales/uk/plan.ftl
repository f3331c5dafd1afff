topics = *Теми:* { $topics }.
