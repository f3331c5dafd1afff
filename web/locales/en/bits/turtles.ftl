turning-rule = Flip one *standing* turtle (1) onto its back. You may also flip any *one* to its left.
mock-rule = Flip one *standing* turtle (1) onto its back. You may also flip any *one or two* to its left.
typing-help = For example 0010101, where 1 is standing. Up to 32 turtles.
