<?xml version="1.0" ?>
<Stage setting="coast" gravity="9.8" maxtime="0" a="60000" b="60" c="5000" d="5" width="1500" height="750" budget="11500" heft="40" format="3" id="86af30c1-872b-472d-a1b7-b7e339c6f366" name="El gran puente del estrecho" hint="Cuando el tren entero esté sobre el canal, ¿por dónde bajará su peso hasta los islotes?" hint2="Levanta en cada islote una torre con triángulos en todos sus pisos. Las barras que más sufren están sobre las torres y en medio del canal." hint3="Une las dos orillas con una sola viga de triángulos por encima de la vía, y apóyala en las dos torres." idea="Una viga continua reparte la carga: los tramos de los lados hacen de contrapeso y ayudan a sostener el del centro." story="¡Hoy se inaugura el tren de la costa, con cinco vagones repletos! Solo hay dos islotes donde apoyarse, y el canal del centro debe quedar libre para los barcos. Todo el pueblo vino a ver tu obra maestra.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="125" minlength="20" number="160" price="12" breakforce="145000" metreprice="12"/>
    <RopeProperties maxlength="360" minlength="20" number="40" price="12" breakforce="110000" metreprice="12"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="90" minlength="20" number="26" price="30" breakforce="150000" metreprice="90"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="165" posy="337" radiusposx="180" radiusposy="337" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="1450" posy="340" radiusposx="1490" radiusposy="340" radius="40" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="260" posy="400" radiusposx="270" radiusposy="400" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="1380" posy="400" radiusposx="1390" radiusposy="400" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="460" posy="640" radiusposx="470" radiusposy="640" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="550" posy="640" radiusposx="560" radiusposy="640" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="1090" posy="640" radiusposx="1100" radiusposy="640" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="1180" posy="640" radiusposx="1190" radiusposy="640" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="-500" posy="395"/>
            <Vertex posx="260" posy="395"/>
            <Vertex posx="256" posy="425"/>
            <Vertex posx="240" posy="450"/>
            <Vertex posx="248" posy="486"/>
            <Vertex posx="232" posy="520"/>
            <Vertex posx="246" posy="560"/>
            <Vertex posx="238" posy="596"/>
            <Vertex posx="262" posy="630"/>
            <Vertex posx="270" posy="676"/>
            <Vertex posx="300" posy="712"/>
            <Vertex posx="322" posy="750"/>
            <Vertex posx="-500" posy="750"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="372" posy="750"/>
            <Vertex posx="398" posy="712"/>
            <Vertex posx="410" posy="680"/>
            <Vertex posx="438" posy="664"/>
            <Vertex posx="460" posy="640"/>
            <Vertex posx="505" posy="646"/>
            <Vertex posx="550" posy="640"/>
            <Vertex posx="568" posy="662"/>
            <Vertex posx="596" posy="676"/>
            <Vertex posx="606" posy="714"/>
            <Vertex posx="640" posy="750"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="1000" posy="750"/>
            <Vertex posx="1028" posy="718"/>
            <Vertex posx="1044" posy="682"/>
            <Vertex posx="1074" posy="666"/>
            <Vertex posx="1090" posy="640"/>
            <Vertex posx="1130" posy="646"/>
            <Vertex posx="1180" posy="640"/>
            <Vertex posx="1204" posy="660"/>
            <Vertex posx="1218" posy="692"/>
            <Vertex posx="1246" posy="712"/>
            <Vertex posx="1266" posy="750"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="1380" posy="395"/>
            <Vertex posx="2000" posy="395"/>
            <Vertex posx="2000" posy="750"/>
            <Vertex posx="1312" posy="750"/>
            <Vertex posx="1340" posy="716"/>
            <Vertex posx="1366" posy="684"/>
            <Vertex posx="1372" posy="640"/>
            <Vertex posx="1398" posy="604"/>
            <Vertex posx="1390" posy="562"/>
            <Vertex posx="1406" posy="526"/>
            <Vertex posx="1392" posy="488"/>
            <Vertex posx="1400" posy="452"/>
            <Vertex posx="1384" posy="426"/>
        </Terrain>
    </TerrainCollection>
    <ZoneCollection>
        <Zone building="forbidden">
            <Vertex posx="710" posy="435"/>
            <Vertex posx="930" posy="435"/>
            <Vertex posx="1000" posy="510"/>
            <Vertex posx="1000" posy="750"/>
            <Vertex posx="640" posy="750"/>
            <Vertex posx="640" posy="510"/>
        </Zone>
    </ZoneCollection>
    <Vehicle kind="train" heading="right" mass="3000" force="60000" speed="3" wagons="5"/>
</Stage>
