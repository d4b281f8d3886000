size(6,6).

row_hint(1,2).
row_hint(2,2).
row_hint(3,5).
row_hint(4,5).
row_hint(5,3).
row_hint(6,2).

column_hint(1,4).
column_hint(2,3).
column_hint(3,2).
column_hint(4,2).
column_hint(5,4).
column_hint(6,4).

given(4,1,nw).
given(6,5,se).
