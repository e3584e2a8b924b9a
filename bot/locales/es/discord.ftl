discord-thread-private = Este hilo es privado y no estoy en él. Mencióname aquí con @ para que entre y prueba otra vez.
discord-thread-locked = Este hilo está bloqueado y no puedo escribir en él. Pide a un moderador que lo desbloquee, o juega en el canal.
discord-dm-refused = Discord no me deja escribirte. Permite los mensajes directos en la privacidad de un servidor que compartamos, o juega allí con Mis cartas.
discord-post-delayed = Discord aún no ha aceptado mi mensaje. Sigo intentándolo.
discord-file-refused = Discord ha rechazado el archivo aquí. Pídemelo otra vez en privado.

discord-option-players = jugadores
discord-option-code = código
discord-option-game = juego
discord-option-text = texto
discord-option-player = jugador
discord-option-change = cambio
discord-option-rules = reglas
discord-about-rules = Con qué reglas jugar
