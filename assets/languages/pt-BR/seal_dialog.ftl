seal_about = Antes do seu primeiro tiro, o inimigo lacrou a frota com esta impressão digital. Se algum navio se movesse depois, a frota mostrada no fim não bateria com ela.
seal_fingerprint = Impressão digital (SHA-256)
seal_fleet_and_salt = A frota e um salt aleatório
seal_check = Tire a prova
seal_copy = Copiar
seal_later = No fim da batalha, a frota é mostrada aqui e conferida.
seal_own_ships = O inimigo também nunca vê seus navios: ele só sabe o resultado dos próprios tiros.
