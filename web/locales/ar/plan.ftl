topics = *الموضوعات:* { $topics }.
