### The coach's page, whatever the game.

coach-title = Your coach
coach-nothing = I have nothing to go over with you from this game. Come and see me after your next grid or Sprint!
coach-see-game = See the result
coach-all-drills = All drills
coach-drill = Drill: { $title }
coach-duration =
    { $minutes ->
        [0]
            { $seconds ->
                [0] less than a second
               *[other] { $seconds } s
            }
       *[other]
            { $seconds ->
                [0] { $minutes } min
               *[other] { $minutes } min { $seconds } s
            }
    }
