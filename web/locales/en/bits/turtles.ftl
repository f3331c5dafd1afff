typing-help = For example 0010101, where 1 is standing. Up to 32 turtles.
