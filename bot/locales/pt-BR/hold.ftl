hold-cut-off = 📡 Estou sem contato com { $name }, então o relógio parou.
hold-stranded = 📡 Estou sem contato com { $name }. Dá para esperar ou cancelar a partida sem punição.
button-call-off = Cancelar a partida
call-off-refused = A partida pode continuar, então não dá para cancelar.
