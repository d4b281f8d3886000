technique(toy, first, tricky, "The first switch is on.").
first(on(1-1)).

technique(toy, second, hard, "The second switch is off.").
second(off(1-2)).
