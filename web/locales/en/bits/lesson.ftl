count-again = Count the ones in the lit *{ $group } group*. Is that odd or even?
