language-name = Português

command-settings = Idioma, baralho, só texto, seu nome na mesa
argument-settings = Para mudar seu nome na mesa: nome Zé

settings-title = ⚙️ Suas configurações
settings-chat-title = ⚙️ Configurações desta conversa
settings-chat-intro = Valem para a mesa que todos veem aqui, e só um admin pode mudá-las. Suas cartas seguem as suas configurações.
settings-name = Nome na mesa: { $name }
settings-name-how = Para mudar, envie /settings nome Zé
settings-name-keyword = nome
settings-board = A mesa de um grupo tem configurações próprias: um admin as muda com /settings no grupo.
settings-which-language = Qual idioma?

setting-language = Idioma: { $language }
setting-language-automatic = Automático
setting-deck-italian = Baralho: italiano
setting-deck-french = Baralho: francês
setting-pictures-1 = Só texto: não
setting-pictures-0 = Só texto: sim
setting-confirm-1 = Confirmar: sim
setting-confirm-0 = Confirmar: não
setting-signs-1 = Sinais: visíveis
setting-signs-0 = Sinais: ocultos
setting-muted-1 = Papo: silenciado
setting-muted-0 = Papo: ligado
setting-hidden-1 = No ranking: não
setting-hidden-0 = No ranking: sim

setting-about-language = Automático segue o aplicativo.
setting-about-deck = Os naipes da Briscola.
setting-about-pictures = Sem imagens, para leitores de tela e conexões lentas.
setting-about-confirm = Um toque levanta a carta, o segundo joga.
setting-about-signs = Os do seu parceiro, na Briscola em duplas.
setting-about-muted = O que os outros mandam com /say.
setting-about-hidden = Seu lugar no ranking geral.

settings-button-mine = 👤 Minhas configurações
settings-button-chat = 👥 Configurações da conversa
settings-button-reset-name = Restaurar meu nome

settings-go-private = { $name }, suas configurações estão na nossa conversa privada.
settings-name-set = Na mesa você agora é { $name }.
settings-name-too-long = Um nome pode ter até { $limit } caracteres.
settings-name-blank = Um nome precisa ter algo visível.
settings-name-computer = Esse nome passaria pelo de um computador. Escolha outro.
settings-name-reserved = É assim que eu chamo quem saiu ou está oculto. Escolha outro nome.
settings-argument-wrong = Envie só /settings, ou /settings nome Zé para mudar seu nome na mesa. /settings nome traz o seu de volta.
settings-admins-only = Só um admin pode mudar as configurações desta conversa. Envie /settings para ver as suas.
