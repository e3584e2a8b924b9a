telegram-cannot-post = Não posso escrever naquele grupo. Peça a um admin para me deixar enviar mensagens e fotos, ou jogue aqui com /start.
telegram-topic-closed = Aquele tópico está fechado, então não consigo escrever nele. Peça a um admin para reabri-lo, ou use outro tópico.
