"""The sections and keys of a map or a game option that are not rules."""

MAP_SECTIONS = frozenset(
    """Basic Map Lighting SpecialFlags Ranking Briefing Tutorial Digest Preview
    PreviewPack IsoMapPack
    IsoMapPack2 IsoMapPack3 IsoMapPack4 IsoMapPack5 OverlayPack OverlayDataPack Waypoints Tubes
    Terrain Smudge Units Infantry Aircraft Structures CellTags Tags Triggers Events Actions
    VariableNames AITriggerTypes AITriggerTypesEnable TeamTypes TaskForces ScriptTypes Spawn1 Spawn2
    Spawn3 Spawn4 Spawn5 Spawn6 Spawn7 Spawn8 INISystem ForcedOptions ForcedSpawnIniOptions
    ReplaceMapAircraft ReplaceMapInfantry ReplaceMapUnits ReplaceMapStructures ReplaceMapTerrain
    """.split()  # noqa: SIM905
)

TEAM_LISTS = ("TeamTypes", "TaskForces", "ScriptTypes")
"""Their values name further sections of the map."""

HOUSE_KEYS = frozenset(
    """IQ Credits TechLevel Edge PlayerControl Allies ActsLike PercentBuilt NodeCount
    RatioAITriggerTeam RatioTeamAircraft RatioTeamInfantry RatioTeamUnits""".split()  # noqa: SIM905
)
"""A house shares its country's section, and any of these keys shows that it is there."""
