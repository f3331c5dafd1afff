turning-rule = Voltea una tortuga que esté *de pie* (1). Puedes voltear también *una tortuga* cualquiera a su izquierda.
mock-rule = Voltea una tortuga que esté *de pie* (1). Puedes voltear también *una o dos tortugas* a su izquierda.
typing-help = Por ejemplo, 0010101, donde 1 está de pie. Hasta 32 tortugas.
