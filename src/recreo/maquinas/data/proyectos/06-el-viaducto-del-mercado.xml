<?xml version="1.0" ?>
<Stage setting="city" gravity="9.8" maxtime="0" a="60000" b="60" c="5000" d="5" width="1500" height="750" budget="4600" heft="40" format="3" id="37bc875a-4001-4367-b9dc-ca214840e6df" name="El viaducto del mercado" hint="¿Dónde tiene que empezar a subir el bus para pasar sobre la torre del mercado?" hint2="Sube desde el principio, parejo: unos 4 cuadros por cada 10 que avanzas. Pasada la torre, el camino puede ser más suave." hint3="Apoya la rampa en columnas. Sobre el mercado no caben: cruza con triángulos por arriba o por abajo, o cuelga el camino de dos mástiles." idea="Una rampa más larga sube lo mismo con menos fuerza: al motor le importa la pendiente, y no la altura." story="¡El bus escolar va tarde y tiene que subir a la autopista! En medio está el mercado, donde nadie puede construir. Cuida la pendiente: su viejo motor solo sube 1 metro por cada 2 que avanza.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="160" minlength="20" number="70" price="10" breakforce="125000" metreprice="20"/>
    <RopeProperties maxlength="380" minlength="20" number="16" price="10" breakforce="105000" metreprice="15"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="130" minlength="20" number="24" price="20" breakforce="110000" metreprice="25"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="150" posy="589" radiusposx="165" radiusposy="589" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="1440" posy="290" radiusposx="1480" radiusposy="290" radius="40" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="200" posy="650" radiusposx="210" radiusposy="650" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="400" posy="660" radiusposx="410" radiusposy="660" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="600" posy="660" radiusposx="610" radiusposy="660" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="700" posy="660" radiusposx="710" radiusposy="660" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="1300" posy="350" radiusposx="1310" radiusposy="350" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="1300" posy="510" radiusposx="1310" radiusposy="510" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="1470" posy="350" radiusposx="1480" radiusposy="350" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="500" posy="660" radiusposx="510" radiusposy="660" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="645"/>
            <Vertex posx="200" posy="645"/>
            <Vertex posx="206" posy="655"/>
            <Vertex posx="700" posy="655"/>
            <Vertex posx="720" posy="665"/>
            <Vertex posx="730" posy="700"/>
            <Vertex posx="1290" posy="700"/>
            <Vertex posx="1300" posy="690"/>
            <Vertex posx="1500" posy="690"/>
            <Vertex posx="1500" posy="750"/>
            <Vertex posx="0" posy="750"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="1300" posy="345"/>
            <Vertex posx="1500" posy="345"/>
            <Vertex posx="1500" posy="385"/>
            <Vertex posx="1420" posy="385"/>
            <Vertex posx="1385" posy="400"/>
            <Vertex posx="1368" posy="430"/>
            <Vertex posx="1368" posy="650"/>
            <Vertex posx="1385" posy="690"/>
            <Vertex posx="1300" posy="690"/>
            <Vertex posx="1315" posy="650"/>
            <Vertex posx="1315" posy="540"/>
            <Vertex posx="1300" posy="530"/>
            <Vertex posx="1300" posy="490"/>
            <Vertex posx="1315" posy="480"/>
            <Vertex posx="1315" posy="410"/>
            <Vertex posx="1300" posy="385"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="752" posy="700"/>
            <Vertex posx="752" posy="610"/>
            <Vertex posx="744" posy="610"/>
            <Vertex posx="766" posy="570"/>
            <Vertex posx="788" posy="610"/>
            <Vertex posx="780" posy="610"/>
            <Vertex posx="780" posy="700"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="828" posy="700"/>
            <Vertex posx="828" posy="668"/>
            <Vertex posx="820" posy="668"/>
            <Vertex posx="834" posy="646"/>
            <Vertex posx="876" posy="646"/>
            <Vertex posx="890" posy="668"/>
            <Vertex posx="882" posy="668"/>
            <Vertex posx="882" posy="700"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="918" posy="700"/>
            <Vertex posx="918" posy="668"/>
            <Vertex posx="910" posy="668"/>
            <Vertex posx="924" posy="646"/>
            <Vertex posx="966" posy="646"/>
            <Vertex posx="980" posy="668"/>
            <Vertex posx="972" posy="668"/>
            <Vertex posx="972" posy="700"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="1008" posy="700"/>
            <Vertex posx="1008" posy="668"/>
            <Vertex posx="1000" posy="668"/>
            <Vertex posx="1014" posy="646"/>
            <Vertex posx="1056" posy="646"/>
            <Vertex posx="1070" posy="668"/>
            <Vertex posx="1062" posy="668"/>
            <Vertex posx="1062" posy="700"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="1098" posy="700"/>
            <Vertex posx="1098" posy="668"/>
            <Vertex posx="1090" posy="668"/>
            <Vertex posx="1104" posy="646"/>
            <Vertex posx="1146" posy="646"/>
            <Vertex posx="1160" posy="668"/>
            <Vertex posx="1152" posy="668"/>
            <Vertex posx="1152" posy="700"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="1188" posy="700"/>
            <Vertex posx="1188" posy="668"/>
            <Vertex posx="1180" posy="668"/>
            <Vertex posx="1194" posy="646"/>
            <Vertex posx="1236" posy="646"/>
            <Vertex posx="1250" posy="668"/>
            <Vertex posx="1242" posy="668"/>
            <Vertex posx="1242" posy="700"/>
        </Terrain>
    </TerrainCollection>
    <ZoneCollection>
        <Zone building="forbidden">
            <Vertex posx="735" posy="700"/>
            <Vertex posx="735" posy="480"/>
            <Vertex posx="795" posy="480"/>
            <Vertex posx="830" posy="560"/>
            <Vertex posx="1270" posy="560"/>
            <Vertex posx="1270" posy="700"/>
        </Zone>
    </ZoneCollection>
    <Vehicle kind="bus" heading="right" mass="4000" force="18500" speed="3" wagons="0"/>
</Stage>
