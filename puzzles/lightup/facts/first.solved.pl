size(7,7).

wall(1,4).
wall(3,4).
wall(3,5).
wall(3,7).
wall(4,3).
wall(4,5).
wall(5,1).
wall(5,3).
wall(5,4).
wall(7,4).

wall_num(1,4,2).
wall_num(3,7,2).
wall_num(4,3,2).
wall_num(4,5,2).
wall_num(5,1,3).

light(1,5).
light(2,4).
light(3,3).
light(3,6).
light(4,1).
light(4,4).
light(4,7).
light(5,2).
light(5,5).
light(6,1).
light(7,3).
