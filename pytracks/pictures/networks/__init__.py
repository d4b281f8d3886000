"""Two small neural networks: one says what each cell shows, and one reads numbers.

They have learnt only from boards that were painted in random styles and free fonts. tests/picture_maker/training.py
remakes their weights.
"""
