## The way in

screen-scan = Escanea y entra
screen-go-to = o escribe este código en { $address }
screen-latecomers = ¿Llegas ahora?
screen-join = { $address } <b>{ $code }</b>
screen-locked = Esta sala está cerrada.
screen-code-hidden = Pide el código al anfitrión.
screen-code-hidden-where = Luego escríbelo en { $address }
screen-only-local =
    Los teléfonos aún no pueden entrar. La pantalla del anfitrión dice cómo arreglarlo.

## The lobby

screen-then = Después, { $game }
screen-needs-more = Esperando a más gente…

## Between games

screen-next = A continuación
screen-host-picks = { $name } elige el próximo juego.
screen-runs-itself = Esta partida empieza sola.
screen-may-rematch = Quienes juegan deciden si hay revancha.
screen-all-over = ¡Gracias por mirar!
screen-departure =
    { $how ->
        [removed] expulsión
        [abandoned] abandonó
       *[left] se fue
    }

## The night's end

screen-drumroll = Y la noche es para…
screen-and-others = y { $n } más
screen-points =
    { $n ->
        [one] { $n } punto
       *[other] { $n } puntos
    }
screen-final-standings = ¡Gracias por jugar!
screen-recap-on-phones = El resumen está en tu teléfono

## The menu

screen-full-screen =
    { $isOn ->
        [true] Salir de pantalla completa
       *[false] Pantalla completa
    }
screen-another-room = Mostrar otra sala

## For a host whose own browser is the big screen

screen-run-from-here = Dirigir la sala desde aquí, sin jugar
screen-settings = Ajustes
screen-spreadsheet = Hoja de cálculo
screen-own-page = Abrir tu propia página
screen-own-page-note =
    Tiene todos los ajustes, y muestra quién se atasca durante la partida. No la pongas en la
    pantalla grande.
