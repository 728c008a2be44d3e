// The names of CF's standard name table (version 92) that lake platforms use. The portal mixes them with its own,
// such as `sea_water_specific_conductivity`, which look alike.
import { canConvert } from '#shared/units/systems.ts';

/**
 * By a unit that converts to the name's canonical one. `tendency_of_air_pressure` is absent because CF's is a rate,
 * and the portal's is a change over a time that it does not state.
 */
const NAMES_BY_UNIT = {
  pa: `air_pressure air_pressure_at_mean_sea_level partial_pressure_of_carbon_dioxide_in_sea_water
    sea_water_pressure sea_water_pressure_due_to_sea_water surface_air_pressure
    water_vapor_partial_pressure_in_air`,
  kelvin: `air_temperature dew_point_temperature sea_surface_skin_temperature sea_surface_temperature
    sea_water_temperature wet_bulb_temperature wind_chill_of_air_temperature`,
  meters: `altitude depth depth_below_geoid floating_ice_thickness land_ice_thickness
    lwe_thickness_of_precipitation_amount sea_floor_depth_below_sea_surface
    sea_surface_swell_wave_significant_height sea_surface_wave_maximum_height
    sea_surface_wave_mean_height sea_surface_wave_mean_height_of_highest_tenth
    sea_surface_wave_significant_height sea_surface_wind_wave_significant_height
    secchi_depth_of_sea_water surface_snow_thickness thickness_of_rainfall_amount
    visibility_in_air water_surface_height_above_reference_datum`,
  quinine_sulfate_units:
    'concentration_of_colored_dissolved_organic_matter_in_sea_water_expressed_as_equivalent_mass_fraction_of_quinine_sulfate_dihydrate',
  moles_per_square_meter_second: `downwelling_photosynthetic_photon_flux_in_sea_water
    surface_downwelling_photosynthetic_photon_flux_in_air`,
  meters_per_second: `eastward_sea_water_velocity eastward_wind lwe_precipitation_rate
    northward_sea_water_velocity northward_wind rainfall_rate sea_water_speed
    surface_eastward_sea_water_velocity surface_northward_sea_water_velocity
    upward_sea_water_velocity wind_speed wind_speed_of_gust`,
  fraction: `fractional_saturation_of_oxygen_in_sea_water relative_humidity sea_ice_area_fraction
    surface_albedo`,
  degree: `grid_latitude grid_longitude latitude longitude platform_orientation
    sea_surface_swell_wave_from_direction sea_surface_wave_directional_spread
    sea_surface_wave_directional_spread_at_variance_spectral_density_maximum
    sea_surface_wave_from_direction
    sea_surface_wave_from_direction_at_variance_spectral_density_maximum
    sea_surface_wave_to_direction sea_surface_wind_wave_from_direction
    sea_water_velocity_from_direction sea_water_velocity_to_direction wind_from_direction
    wind_gust_from_direction wind_to_direction`,
  kilograms_per_cubic_meter: `mass_concentration_of_carbon_dioxide_in_air mass_concentration_of_chlorophyll_in_sea_water
    mass_concentration_of_oxygen_in_sea_water sea_water_density`,
  watts_per_square_meter: `net_downward_longwave_flux_in_air net_downward_shortwave_flux_in_air
    surface_downwelling_longwave_flux_in_air surface_downwelling_shortwave_flux_in_air
    surface_net_downward_radiative_flux surface_upwelling_longwave_flux_in_air
    surface_upwelling_shortwave_flux_in_air`,
  seconds: `sea_surface_swell_wave_period sea_surface_wave_maximum_period sea_surface_wave_mean_period
    sea_surface_wave_mean_period_from_variance_spectral_density_first_frequency_moment
    sea_surface_wave_mean_period_from_variance_spectral_density_inverse_frequency_moment
    sea_surface_wave_mean_period_from_variance_spectral_density_second_frequency_moment
    sea_surface_wave_period_at_variance_spectral_density_maximum
    sea_surface_wave_significant_period sea_surface_wind_wave_period`,
  siemens_per_meter:
    'sea_water_electrical_conductivity sea_water_electrical_conductivity_at_reference_temperature',
  ph: 'sea_water_ph_reported_on_total_scale',
  practical_salinity_unit: 'sea_water_practical_salinity',
  ntu: 'sea_water_turbidity',
  per_meter: 'volume_backwards_scattering_coefficient_of_radiative_flux_in_sea_water',
  per_meter_steradian: 'volume_scattering_function_of_radiative_flux_in_sea_water',
  cubic_meters_per_second: 'water_volume_transport_in_river_channel',
};

const UNIT_OF = new Map(
  Object.entries(NAMES_BY_UNIT).flatMap(([unit, names]) => names.split(/\s+/).map((name) => [name, unit])),
);

/** A standard name also promises a unit that converts to its own. */
export function isStandardName(name: string, unitId: string): boolean {
  return canConvert(UNIT_OF.get(name) ?? '', unitId);
}
