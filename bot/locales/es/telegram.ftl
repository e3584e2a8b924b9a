telegram-cannot-post = No puedo escribir en el grupo. Pide a un admin que me deje enviar mensajes y fotos, o juega conmigo en privado.
telegram-topic-closed = Ese tema está cerrado y no puedo escribir en él. Pide a un admin que lo reabra, o usa otro tema.
