language-name = Español

command-settings = Idioma, baraja, solo texto, tu nombre en la mesa
argument-settings = Para cambiar tu nombre en la mesa: nombre Pepe

settings-title = ⚙️ Tus ajustes
settings-chat-title = ⚙️ Ajustes de este chat
settings-chat-intro = Cambian la mesa que todos ven aquí, y solo un admin puede tocarlos. Tus cartas siguen tus propios ajustes.
settings-name = Nombre en la mesa: { $name }
settings-name-how = Para cambiarlo, envía /settings nombre Pepe
settings-name-keyword = nombre
settings-board = La mesa de un grupo tiene sus propios ajustes: un admin los cambia con /settings en el grupo.
settings-which-language = ¿Qué idioma?

setting-language = Idioma: { $language }
setting-language-automatic = Automático
setting-deck-italian = Baraja: italiana
setting-deck-french = Baraja: francesa
setting-pictures-1 = Solo texto: no
setting-pictures-0 = Solo texto: sí
setting-confirm-1 = Confirmar: sí
setting-confirm-0 = Confirmar: no
setting-signs-1 = Señas: visibles
setting-signs-0 = Señas: ocultas
setting-muted-1 = Charla: silenciada
setting-muted-0 = Charla: activa
setting-hidden-1 = En clasificación: no
setting-hidden-0 = En clasificación: sí

setting-about-language = Automático sigue a la aplicación.
setting-about-deck = Los palos de la Briscola.
setting-about-pictures = Sin imágenes, para lectores de pantalla y conexiones lentas.
setting-about-confirm = Un toque levanta la carta y el segundo la juega.
setting-about-signs = Las de tu compañero, en la Briscola por parejas.
setting-about-muted = Lo que otros envían con /say.
setting-about-hidden = Tu puesto en la general.

settings-button-mine = 👤 Mis ajustes
settings-button-chat = 👥 Ajustes de este chat
settings-button-reset-name = Restaurar mi nombre

settings-go-private = { $name }, tus ajustes están en nuestro chat privado.
settings-name-set = En la mesa ahora eres { $name }.
settings-name-too-long = Un nombre puede tener hasta { $limit } caracteres.
settings-name-blank = Un nombre necesita algo que se vea.
settings-name-computer = Ese nombre pasaría por el de un bot. Elige otro.
settings-name-reserved = Así llamo a quien se fue o está oculto. Elige otro nombre.
settings-argument-wrong = Envía solo /settings, o /settings nombre Pepe para cambiar tu nombre en la mesa. /settings nombre te devuelve el tuyo.
settings-admins-only = Solo un admin puede cambiar los ajustes de este chat. Envía /settings para ver los tuyos.
