tools:
- name: tenancy.deposit_cap
  description: Work out the largest security deposit that a landlord may ask.
  parameters:
    location: {type: string, required: true, description: "The city and state in the form City, ST, e.g. Tulsa, OK."}
    monthly_rent: {type: number, required: true, description: The rent for one month in dollars.}
    furnished: {type: boolean, description: Whether the home comes with furniture.}
    has_pets: {type: boolean, description: Whether the tenant keeps an animal.}
- name: tenancy.max_increase
  description: Work out the highest rent that a landlord may ask at the next yearly renewal.
  parameters:
    location: {type: string, required: true, description: "The city and state in the form City, ST, e.g. Tulsa, OK."}
    monthly_rent: {type: number, required: true, description: The present rent for one month in dollars.}
    year_built: {type: integer, description: The year in which the building was finished.}
requests:
- query: "Bare apartment in Denver at $1,650, and I've got a beagle. How much can they hold as security?"
  code: var_1 = tenancy.deposit_cap(location="Denver, CO", monthly_rent=1650.0, furnished=False, has_pets=True)
- query: "I manage three units in Oakland, California, renting for 1,900, 2,350 and 3,100, in buildings from 1928, 1974 and 2009 respectively. Leases renew on the 1st. How high can each rent go?"
  code: |-
    var_1 = tenancy.max_increase(location="Oakland, CA", monthly_rent=1900.0, year_built=1928)
    var_2 = tenancy.max_increase(location="Oakland, CA", monthly_rent=2350.0, year_built=1974)
    var_3 = tenancy.max_increase(location="Oakland, CA", monthly_rent=3100.0, year_built=2009)
- query: "Within how many days must my landlord in Austin, TX return the deposit on a 1400 rental?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Before I sign for a fully equipped studio in Portland, Oregon at 1,275, I'd like to know the most that they can take up front as a bond, and the most that they can charge next year."
  code: |-
    var_1 = tenancy.deposit_cap(location="Portland, OR", monthly_rent=1275.0, furnished=True)
    var_2 = tenancy.max_increase(location="Portland, OR", monthly_rent=1275.0)
- query: "paying 2,080 in Newark, New Jersey. how far can they hike it"
  code: var_1 = tenancy.max_increase(location="Newark, NJ", monthly_rent=2080.0)
- query: "Is 2200 a month above the going rate for a flat built in 1995 in Seattle, WA?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I have job offers in Boston, Chicago and Atlanta and would spend 2,000 on rent in any of them. With my two cats, what's the deposit ceiling in each?"
  code: |-
    var_1 = tenancy.deposit_cap(location="Boston, MA", monthly_rent=2000.0, has_pets=True)
    var_2 = tenancy.deposit_cap(location="Chicago, IL", monthly_rent=2000.0, has_pets=True)
    var_3 = tenancy.deposit_cap(location="Atlanta, GA", monthly_rent=2000.0, has_pets=True)
- query: What's the biggest deposit allowed on my place in Phoenix?
  code: |-
    var_1 = ask_user(question="What is the monthly rent?")
    var_2 = tenancy.deposit_cap(location="Phoenix, AZ", monthly_rent=var_1)
- query: "I could let my condo in Wichita, Kansas empty for 950 or with furniture for 1,150. What deposit may I take in each case?"
  code: |-
    var_1 = tenancy.deposit_cap(location="Wichita, KS", monthly_rent=950.0, furnished=False)
    var_2 = tenancy.deposit_cap(location="Wichita, KS", monthly_rent=1150.0, furnished=True)
- query: How many chromosomes does a banana have?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Our 1961 duplex in Saint Paul, Minnesota costs 18,000 a year. What's the legal maximum on renewal?"
  code: var_1 = tenancy.max_increase(location="Saint Paul, MN", monthly_rent=1500.0, year_built=1961)
- query: "My mother pays 1,420 in Los Angeles and has had notice of a rise, so what's the limit? Meanwhile my son is moving to Reno at 1,100, with no animals, so what deposit is lawful?"
  code: |-
    var_1 = tenancy.max_increase(location="Los Angeles, CA", monthly_rent=1420.0)
    var_2 = tenancy.deposit_cap(location="Reno, NV", monthly_rent=1100.0, has_pets=False)
