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
