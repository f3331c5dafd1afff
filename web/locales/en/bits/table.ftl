heads = Ones in it
