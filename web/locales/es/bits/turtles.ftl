typing-help = Por ejemplo, 0010101, donde 1 está de pie. Hasta 32 tortugas.
