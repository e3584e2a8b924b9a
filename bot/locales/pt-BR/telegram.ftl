telegram-cannot-post = Não posso escrever no grupo. Peça a um admin para me deixar enviar mensagens e fotos, ou jogue comigo no privado.
telegram-topic-closed = Aquele tópico está fechado, então não consigo escrever nele. Peça a um admin para reabri-lo, ou use outro tópico.
