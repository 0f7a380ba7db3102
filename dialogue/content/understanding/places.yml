# Places that people give when asked for their country, under the keys of helplines.yaml. They must be spelled
# exactly. Names that are about as likely in two countries (Georgia, Victoria, Cambridge) are left out.
US: >-
  USA, United States, Alabama, Alaska, Arizona, Arkansas, California, Colorado, Connecticut, Delaware, Florida, Hawaii, Idaho, Illinois,
  Indiana, Iowa, Kansas, Kentucky, Louisiana, Maine, Maryland, Massachusetts, Michigan, Minnesota, Mississippi, Missouri, Montana,
  Nebraska, Nevada, New Hampshire, New Jersey, New Mexico, New York, Carolina, Dakota, Ohio, Oklahoma, Oregon, Pennsylvania,
  Rhode Island, Tennessee, Texas, Utah, Vermont, Virginia, Washington, Wisconsin, Wyoming, New England, NYC, Brooklyn, Los Angeles,
  Chicago, Houston, Phoenix, Philadelphia, San Antonio, San Diego, Dallas, Austin, San Francisco, Seattle, Denver, Boston, Detroit,
  Nashville, Portland, Las Vegas, Atlanta, Miami, Orlando, Minneapolis, New Orleans, Baltimore, Pittsburgh
CA: >-
  Canada, Ontario, Quebec, British Columbia, Alberta, Manitoba, Saskatchewan, Nova Scotia, New Brunswick, Newfoundland, Toronto,
  Montreal, Vancouver, Calgary, Edmonton, Ottawa, Winnipeg
GB: >-
  UK, United Kingdom, Britain, England, Scotland, Wales, Northern Ireland, London, Manchester, Birmingham, Leeds, Liverpool, Sheffield,
  Bristol, Newcastle, Nottingham, Leicester, Coventry, Bradford, Southampton, Portsmouth, Plymouth, Brighton, Oxford, York, Hull, Derby,
  Norwich, Exeter, Glasgow, Edinburgh, Aberdeen, Dundee, Cardiff, Swansea, Belfast, Derry, Yorkshire, Lancashire, Cornwall, Devon,
  Kent, Essex, Sussex, Midlands
IE: Ireland, Dublin, Cork, Galway, Limerick, Waterford, Kilkenny, Donegal, Sligo
AU: Australia, New South Wales, NSW, Queensland, Tasmania, Sydney, Melbourne, Brisbane, Perth, Adelaide, Canberra, Hobart, Darwin, Gold Coast
NZ: New Zealand, NZ, Auckland, Wellington, Christchurch, Dunedin, Tauranga
DE: Germany, Bavaria, Berlin, Hamburg, Munich, Cologne, Frankfurt, Stuttgart, Dusseldorf, Leipzig, Dresden, Bremen, Hanover, Nuremberg
IN: >-
  India, Delhi, Mumbai, Bangalore, Bengaluru, Chennai, Kolkata, Hyderabad, Pune, Ahmedabad, Jaipur, Lucknow, Kerala, Tamil Nadu,
  Maharashtra, Karnataka, Gujarat, Goa
elsewhere: >-
  France, Spain, Portugal, Italy, Greece, Netherlands, Holland, Belgium, Switzerland, Austria, Poland, Czechia, Hungary, Romania, Ukraine,
  Russia, Sweden, Norway, Denmark, Finland, Iceland, Turkey, Israel, Iran, Egypt, Morocco, Nigeria, Ghana, Kenya, South Africa, Pakistan,
  Bangladesh, Sri Lanka, Nepal, China, Hong Kong, Taiwan, Japan, Korea, Vietnam, Thailand, Malaysia, Singapore, Indonesia, Philippines,
  UAE, Saudi Arabia, Mexico, Brazil, Argentina, Chile, Colombia, Peru, Jamaica
