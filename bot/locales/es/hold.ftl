hold-cut-off = 📡 No logro contactar con { $name }, así que su reloj está parado.
hold-stranded = 📡 No logro contactar con { $name }. Se puede esperar o anular la partida sin penalización.
button-call-off = Anular la partida
call-off-refused = La partida puede seguir, así que no se puede anular.
