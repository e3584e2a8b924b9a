telegram-cannot-post = Nel gruppo non posso scrivere. Chiedi a un admin di lasciarmi inviare messaggi e foto, oppure gioca con me in privato.
telegram-topic-closed = Quel topic è chiuso e non posso scriverci. Chiedi a un admin di riaprirlo, o usane un altro.
