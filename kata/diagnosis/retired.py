"""Names that an earlier release gave, and that a rubric may still hold."""

# The report now shows the line at fault, and gives no name.
_UNNAMED = """
always_returns_zero assumes_six_keys carries_the_cost_to_the_next_move
checks_the_special_case_before_mirroring compares_boxed_numbers counts_every_square_reached
ends_in_the_corner ends_one_square_early flips_an_axis follows_only_the_first_move
forbids_the_diagonal_squeeze forgets_the_cost_so_far gets_the_short_cut_wrong
gives_up_on_a_narrow_board holds_one_key_at_a_time keeps_the_worse_of_two_visits
keeps_too_little_of_the_state lands_one_square_off leaves_out_the_straight_moves
looks_only_along_row_and_column makes_the_grid_too_small marks_squares_rolled_over
matches_one_coordinate_of_the_goal misses_some_exits never_adds_to_the_count
never_counts_a_square_as_reached never_gets_past_a_visited_square never_goes_back_over_a_square
never_opens_a_door never_passes_the_turn_back never_rolls_onto_the_last_square only_moves_closer
pays_for_every_step returns_a_count_when_unreachable reuses_the_first_moves
rolls_past_the_last_square runs_on_into_the_next_row searches_again_at_every_turn
searches_too_narrow_a_wedge shares_keys_between_routes shifts_the_bounds_by_one
slides_in_place_of_stepping starts_in_the_corner stops_before_the_last_key
subtracts_the_second_players_moves swaps_row_and_column sweeps_the_board_once
takes_a_wall_for_an_exit takes_the_shortest_route_not_the_cheapest takes_visited_stops_for_walls
uses_one_part_of_a_move_twice uses_up_the_blockers waits_for_empty_squares waits_for_the_wrong_keys
"""

# Each has the name that is given in its place, if any.
RETIRED: dict[str, str | None] = {
    **dict.fromkeys(_UNNAMED.split()),
    "checks_only_the_squares_round_the_target": "never_ends",
    "compares_a_tuple_with_a_list": "never_notices_the_goal",
    "compares_squares_by_identity": "repeats_squares_despite_marks",
    "has_no_hash_code": "repeats_squares_despite_marks",
    "lets_a_tie_back_in": "repeats_squares_despite_marks",
    "never_reaches_the_king": "never_reaches_the_target",
    "only_jumps_forward": "only_moves_forward",
    "puts_the_count_in_the_key": "repeats_squares_despite_marks",
    "tries_every_route": "revisits_depth_first",
    "trusts_the_distance_to_the_king": "trusts_the_distance_to_the_target",
}
