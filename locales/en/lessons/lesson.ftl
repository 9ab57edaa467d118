### What all lessons share. A lesson has a fixed height on a phone, so keep its words short.

lesson-label = Lesson
lesson-steps = Steps
lesson-step = Step { $number } of { $count }.
lesson-go-on = Press Enter to go on.
# Read out before the name of a step that has been passed.
lesson-passed = Done:
lesson-next = Next
lesson-ready = You are ready!
lesson-again = Again
lesson-done = Done
